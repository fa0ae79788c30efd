import { useSession, useView } from "../api";
import { LinkButton, money } from "../kit";
import { OwedLink } from "./OwedLink";

export function DrawerLink() {
  const me = useSession().actor?.staff;
  const open = useView("drawers", {}).data?.open.filter((drawer) => !drawer.cash_room);
  const drawer = open?.find(({ holder }) => holder === me) ?? open?.[0];
  return (
    <>
      <OwedLink />
      <LinkButton icon="cash" href="/drawer">
        {drawer
          ? `Drawer ${drawer.drawer}${drawer.hidden ? "" : `: ${money(drawer.expected_cents)}`}`
          : open
            ? "Open a drawer"
            : "Drawer"}
      </LinkButton>
    </>
  );
}
