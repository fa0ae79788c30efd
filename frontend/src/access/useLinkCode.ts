import { useLocationProperty } from "wouter/use-browser-location";

/** A one-time link keeps its code after the #, which no server or proxy writes to its log. */
export const useLinkCode = () => useLocationProperty(() => location.hash.slice(1));
