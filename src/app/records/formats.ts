/**
 * Rises whenever any record's format does, together with the package's version. A store that was last used with a
 * lower number is given a snapshot before it is written to.
 */
export const STORE_FORMAT = 6;
