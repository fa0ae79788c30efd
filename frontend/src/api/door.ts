/** A player's page comes in by routes of its own, which know no staff. Going from one to the other loads the page. */
export const ON_PHONE = /^\/phone(\/|$)/.test(location.pathname);
