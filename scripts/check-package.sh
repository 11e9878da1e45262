#!/usr/bin/env bash
# Installs the package in an empty folder and runs it there. With no argument it packs and checks the tarball.
# Otherwise the argument is what to install, such as git+file:///path/to/this/repository.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=$(mktemp -d)
demo=
trap '[ -z "$demo" ] || kill -- "-$demo"; rm -rf "$folder"' EXIT

source=${1:-}
if [ -z "$source" ]; then
  npm pack --silent --pack-destination "$folder" >/dev/null
  source=$(echo "$folder"/*.tgz)
  bytes=$(wc -c <"$source")
  echo "The tarball is $bytes bytes"
  [ "$bytes" -lt 2000000 ]
fi

version=$(node -p 'require("./package.json").version')
mkdir "$folder/empty"
cd "$folder/empty"
npm install --silent --prefix . "$source"
[ "$(npx --no -- grid-games --version)" = "$version" ]

if DISCORD_TOKEN= npx --no grid-games 2>refusal.txt; then exit 1; fi
grep -q 'grid-games demo' refusal.txt

set -m
npx --no grid-games demo >demo.txt &
demo=$!
for _ in $(seq 300); do
  grep -q 'http://' demo.txt && break
  sleep 0.1
done
node --input-type=module - "$(grep -o 'http://[^ ]*' demo.txt)" <<'JS'
import assert from 'node:assert';
const url = process.argv[2];
for (const file of ['', 'main.js', 'page.css', '1f7e6.svg']) assert((await fetch(url + file)).ok, file);
const body = JSON.stringify({ kind: 'command', line: '/missiles' });
assert.deepEqual(await (await fetch(`${url}act`, { method: 'POST', body })).json(), {});
JS
echo 'The installed package runs, and its demo deals a game'
