import { Fatal, messageOf } from '../../util/fatal.js';

/** Every command that the bot sends, and no other. */
const RIGHTS = '~grid-games::* -@all +get +mget +set +del +unlink +scan +eval +select +info';

/** What Redis or Node says of a mistake in the set-up, with its cure. The first that matches counts. */
const CURES: readonly (readonly [RegExp, string])[] = [
  [
    /Redis Cluster|cluster mode/,
    'Use a single primary, with cluster mode off: Redis Cluster is not supported.',
  ],
  [/READONLY|MASTERDOWN/, 'That is a replica. Use the address of the primary.'],
  [/NOPERM|can't run this command/, `Give this Redis user the rights ${RIGHTS}.`],
  [/altnames/, 'Use the host name that the certificate was made for.'],
  [/certificate has expired/, 'Renew Redis’s certificate, or correct this machine’s clock.'],
  [
    /certificate/,
    'Set NODE_EXTRA_CA_CERTS to the PEM file of the authority that signed it. Node reads that from the environment, not from .env. Where the host gives no such file, as on Heroku, set STORE_TLS_VERIFY=false.',
  ],
];

export function redisCure(error: unknown): string | undefined {
  return CURES.find(([sign]) => sign.test(messageOf(error)))?.[1];
}

function fieldIn(info: string, name: string): string | undefined {
  return new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];
}

/** Dragonfly speaks Redis's protocol, but has no append-only file, and by default takes no snapshots while it runs. */
function isDragonfly(info: string): boolean {
  return fieldIn(info, 'dragonfly_version') !== undefined;
}

/** What the answer to INFO shows would lose games. A field that a hosted Redis leaves out says nothing against it. */
export function riskIn(info: string): Fatal | undefined {
  if (isDragonfly(info))
    return new Fatal(
      'That server is Dragonfly, which has no append-only file, so a kill would lose every move since its last snapshot.',
      'Use Redis or Valkey, with appendonly yes.',
    );
  const field = (name: string) => fieldIn(info, name);
  const evicts = (field('maxmemory_policy') ?? 'noeviction') !== 'noeviction' && field('maxmemory') !== '0';
  const risks = [
    ...(field('aof_enabled') === '0'
      ? [['has no append-only file, so a kill would lose answered moves', 'appendonly yes']]
      : []),
    ...(evicts ? [['drops keys when it is full, games among them', 'maxmemory-policy noeviction']] : []),
  ];
  if (risks.length === 0) return undefined;
  return new Fatal(
    `Redis ${risks.map(([risk]) => risk).join(', and ')}.`,
    `Set ${risks.map(([, cure]) => cure).join(' and ')} in its configuration.`,
  );
}

/** For the doctor: each risk that the server would not answer about, and what a sound set-up can still lose. */
export function remarksOn(info: string, appendfsync: string | undefined): string[] {
  const appends = isDragonfly(info) ? '0' : fieldIn(info, 'aof_enabled');
  const unchecked = [
    appends === undefined && 'that it survives a restart (appendonly yes)',
    appends !== '0' && appendfsync === undefined && 'that it syncs each move to disk (appendfsync always)',
    !fieldIn(info, 'maxmemory_policy') && 'that it keeps every key when full (maxmemory-policy noeviction)',
  ].filter(Boolean);
  const remarks = unchecked.map((what) => `Redis would not say, so make sure yourself ${what}.`);
  if (appends === '0' || appendfsync === undefined || appendfsync === 'always') return remarks;
  const loss = appendfsync === 'no' ? '30 seconds or so' : 'second or two';
  return [
    ...remarks,
    `With appendfsync ${appendfsync}, a crash of Redis’s machine can lose the last ${loss} of moves. With appendfsync always it loses none.`,
  ];
}
