import { defineConfig } from 'vitest/config';

/** What `npm run mutate` runs against each planted fault: the quicker tests of the code in `stryker.config.json`. */
export default defineConfig({
  test: {
    setupFiles: ['test/support/seed.ts'],
    include: [
      'test/app/{press,lost-replies,share,damage,recap,server,deleting,leaderboard,game-night,race}.test.ts',
      'test/app/{ranks,one-clock,titles,true-screens}.test.ts',
    ],
    testTimeout: 15_000,
    expect: { poll: { timeout: 5000, interval: 20 } },
  },
});
