# This workflow has been checked with actionlint, but has not been run on GitHub.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      matrix:
        node: [20, 22]
    # .ci/run installs Debian's Chromium and Redis, as root.
    container: node:${{ matrix.node }}-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - run: docker build -t grid-games .
      - name: The image refuses to start without a volume
        run: |
          if docker run --rm --network none -e DISCORD_TOKEN=not.a.token grid-games 2>refusal.txt; then exit 1; fi
          grep ALLOW_VOLATILE_STORE refusal.txt
      - name: The image starts with one, and waits for Discord
        run: |
          docker run -d --name bot --network none -e DISCORD_TOKEN=not.a.token -v games:/data grid-games
          timeout 60 sh -c 'until docker logs bot 2>&1 | grep "Could not log in"; do sleep 1; done'
          docker exec bot test -f /data/games.sqlite
          docker stop bot
          test "$(docker inspect -f '{{.State.ExitCode}}' bot)" = 0
