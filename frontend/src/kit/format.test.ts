import { expect, test } from "vitest";

import { duration, formatForRoom, money, ordinal, time, typedCents, typedWhole } from "./format";

test("money is read to the cent, as people type it", () => {
  expect(["1,460", "$378.14", "0.29", ".5", "19."].map(typedCents)).toEqual([146000, 37814, 29, 50, 1900]);
  expect(["", "1,46", "1.234", "-5", "1e3", "99999999999"].map(typedCents)).toEqual(Array(6).fill(null));
  expect(["12,500", "12.5", "1,25"].map(typedWhole)).toEqual([12500, null, null]);
});

test("money and times are the room's, wherever the device is", () => {
  formatForRoom({ currency: "CHF", time_zone: "Asia/Kolkata" });

  expect([money(146000), money(-5), time(0)]).toEqual(["CHF 1,460", "-CHF 0.05", "05:30"]);
});

test("a clock shows 0:00 only when it has run out", () => {
  expect([1, 0, -900, 3_599_001].map(duration)).toEqual(["0:01", "0:00", "0:00", "1:00:00"]);
});

test("places", () => {
  expect([1, 2, 3, 4, 11, 112, 1021].map(ordinal).join(" ")).toBe("1st 2nd 3rd 4th 11th 112th 1,021st");
});

test("a device whose zone data is out of date follows the server's", () => {
  formatForRoom({ currency: "USD", time_zone: "Asia/Kolkata", utc_offset_ms: 6.5 * 3_600_000 });

  expect(time(0)).toBe("06:30");
});
