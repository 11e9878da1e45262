import { messageOf } from '../util/fatal.js';

/** What Redis or Node says of a mistake in the set-up, with its cure. The first that matches counts. */
const CURES: readonly (readonly [RegExp, string])[] = [
  [
    /Redis Cluster|cluster mode/,
    'Use a single primary, with cluster mode off: Redis Cluster is not supported.',
  ],
  [/READONLY|MASTERDOWN/, 'That is a replica. Use the address of the primary.'],
  [
    /NOPERM|can't run this command/,
    'Give this Redis user the rights ~grid-games::* +@read +@write +eval +select.',
  ],
  [/altnames/, 'Use the host name that the certificate was made for.'],
  [/certificate has expired/, 'Renew Redis’s certificate, or correct this machine’s clock.'],
  [
    /certificate/,
    'Set NODE_EXTRA_CA_CERTS to the PEM file of the authority that signed it. Node reads that from the environment, not from .env.',
  ],
];

export function redisCure(error: unknown): string | undefined {
  return CURES.find(([sign]) => sign.test(messageOf(error)))?.[1];
}
