/** What `sentenceCase` makes of the server's keys for roles and streets. They are here to be in the catalogs. */
export const KEY_WORDS = [
  ["Owner", "Director", "Cashier", "Dealer", "Captain", "Auditor", "Viewer"],
  ["Preflop", "Flop", "Turn", "River", "Predraw", "Draw", "First draw", "Second draw", "Third draw"],
  ["Third street", "Fourth street", "Fifth street", "Sixth street", "Seventh street"],
];
