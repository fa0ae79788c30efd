/** Chips, money and times, in the room's currency and time zone. */

const SIGNS: Record<string, string> = { USD: "$", CAD: "$", AUD: "$", NZD: "$", EUR: "€", GBP: "£" };
const TYPED_AMOUNT = /^[$€£]?\s*(\d{1,3}(?:,\d{3})+|\d+)?(?:\.(\d{0,2}))?$/;
const MAX_AMOUNT = 1e12;
const DAY_MS = 86_400_000;
const whole = new Intl.NumberFormat("en-US");

let room = { currency: "USD", time_zone: "UTC" };

// How far this device's zone data is from the server's. An old tablet or TV may never be updated.
let correctionMs = 0;

export function formatForRoom(settings: typeof room & { utc_offset_ms?: number }) {
  if (settings === room) return;
  room = settings;
  correctionMs = 0;
  if (settings.utc_offset_ms === undefined) return;
  const nowMs = Math.floor(Date.now() / 1000) * 1000;
  const ownOffsetMs = Date.parse(`${isoDate(nowMs)}T${timeWithSeconds(nowMs)}Z`) - nowMs;
  // Within a day of a clock change the two may differ only because they were asked at different moments.
  const steady = time(nowMs - DAY_MS) === time(nowMs + DAY_MS);
  if (steady) correctionMs = settings.utc_offset_ms - ownOffsetMs;
}

export const chips = (amount: number) => whole.format(amount);

/** 146000 is "1,460" and 37814 is "378.14". */
export function plainMoney(cents: number): string {
  const part = Math.abs(cents) % 100;
  const units = whole.format(Math.floor(Math.abs(cents) / 100));
  return `${cents < 0 ? "-" : ""}${units}${part ? `.${String(part).padStart(2, "0")}` : ""}`;
}

export const money = (cents: number) =>
  `${cents < 0 ? "-" : ""}${SIGNS[room.currency] ?? `${room.currency} `}${plainMoney(Math.abs(cents))}`;

/** The cents in "1,460" or "$378.14"; null for anything that is no amount. */
export function typedCents(text: string): number | null {
  const [, units, part] = TYPED_AMOUNT.exec(text.trim()) ?? [];
  if (!units && !part) return null;
  const cents = Number((units ?? "0").replaceAll(",", "")) * 100 + Number((part ?? "").padEnd(2, "0"));
  return cents <= MAX_AMOUNT ? cents : null;
}

export function typedWhole(text: string): number | null {
  if (!/^(\d{1,3}(,\d{3})+|\d+)$/.test(text.trim())) return null;
  const amount = Number(text.replaceAll(",", ""));
  return amount <= MAX_AMOUNT ? amount : null;
}

function inRoom(locale: string, options: Intl.DateTimeFormatOptions) {
  const byZone = new Map<string, Intl.DateTimeFormat>();
  return (atMs: number) => {
    const format =
      byZone.get(room.time_zone) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone: room.time_zone });
    byZone.set(room.time_zone, format);
    return format.format(atMs + correctionMs);
  };
}

export const time = inRoom("en-GB", { hour: "2-digit", minute: "2-digit" });
export const timeWithSeconds = inRoom("en-GB", { hour: "2-digit", minute: "2-digit", second: "2-digit" });
export const date = inRoom("en-GB", { day: "numeric", month: "short", year: "numeric" });
/** "2026-03-14", as a date input holds it. */
export const isoDate = inRoom("sv-SE", { year: "numeric", month: "2-digit", day: "2-digit" });
/** A gaming day, which comes as "2026-03-14" and belongs to no time zone. */
export const day = (iso: string) =>
  new Date(iso).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
/** "2026-01" is "January 2026". */
export const monthName = (month: string) =>
  new Date(`${month}-15`).toLocaleDateString("en-GB", { month: "long", year: "numeric" });
export const dateTime = (atMs: number) => `${date(atMs)}, ${time(atMs)}`;

/** "4:05" or "1:04:05", rounded up: a clock shows 0:00 only when it has run out. */
export function duration(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const two = (part: number) => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${chips(place)}${(!teen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}

export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${chips(count)} ${count === 1 ? noun : plural}`;

/** "big_blind" is "Big blind". */
export const sentenceCase = (key: string) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");
