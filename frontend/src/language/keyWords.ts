/** What `sentenceCase` makes of the server's keys for roles and streets. They are here to be in the catalogs. */
export const KEY_WORDS = [
  ["Owner", "Director", "Cashier", "Dealer", "Auditor", "Viewer"],
  ["Preflop", "Flop", "Turn", "River", "Third", "Fourth", "Fifth", "Sixth", "Seventh"],
];
