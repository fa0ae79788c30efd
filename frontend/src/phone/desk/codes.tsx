import "../../access/access.css";
import { request, type Schema } from "../../api";
import { dateTime } from "../../kit";

const PATH = "/api/claim-codes/";

export const deskCode = (player: string) => request<Schema<"ClaimLink">>("POST", PATH, { player });

/** What a receipt carries, where the room allows it and the player has no phone yet. It never holds a receipt up. */
export async function receiptCode(player: string) {
  const asked = request<Schema<"ClaimLink"> | undefined>("POST", PATH, { player, place: "receipt" });
  const link = await asked.catch(() => undefined);
  if (!link) return null;
  const picture = new Image();
  picture.src = link.qr;
  await picture.decode().catch(() => undefined);
  return (
    <>
      <img className="qr" src={link.qr} alt="QR code for your phone" />
      <p className="small">
        {`Scan this by ${dateTime(link.expires_at_ms)} for your seat, results and hands. It opens your record, so keep it to yourself.`}
      </p>
    </>
  );
}
