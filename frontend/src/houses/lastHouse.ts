const KEY = "cardspeak.last-house";

/** The house under which this device last set a game up, since a room seldom has two. */
export const lastHouse = () => localStorage.getItem(KEY);

export const rememberHouse = (house: string) => localStorage.setItem(KEY, house);
