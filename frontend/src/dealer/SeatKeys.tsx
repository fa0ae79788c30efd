import type { SeatOffer } from "../felt/Chair";
import { Key } from "../felt/Key";
import { useDealing, useSeatOffer } from "./dealing";

/** Asks for a seat: on the drawn table, or on these keys under the thumb. */
export function SeatKeys({ disabled, ...offer }: Omit<SeatOffer, "asked"> & { disabled?: boolean }) {
  const { felt, who } = useDealing();
  useSeatOffer({ ...offer, seats: disabled ? [] : offer.seats, asked: true });
  return (
    <div className={`keys ${offer.seats.length > 6 ? "three" : ""}`} role="group" aria-label="Seats">
      {offer.seats
        .toSorted((one, other) => one - other)
        .map((seat) => (
          <Key
            key={seat}
            className="seat-key"
            disabled={disabled}
            aria-label={who(seat)}
            aria-pressed={offer.chosen?.includes(seat)}
            note={felt.seats.find((each) => each.seat === seat)?.name ?? "Empty"}
            onClick={() => offer.onTap(seat)}
          >
            Seat {seat}
          </Key>
        ))}
    </div>
  );
}

export const toggled = (seats: readonly number[], seat: number) =>
  seats.includes(seat) ? seats.filter((each) => each !== seat) : [...seats, seat];
