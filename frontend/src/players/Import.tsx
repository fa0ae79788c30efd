import { useLocation } from "wouter";

import { counted, Page, toast } from "../kit";
import { ImportList } from "./ImportList";
import { PastImports } from "./PastImports";

export default function Import() {
  const [, navigate] = useLocation();
  return (
    <Page
      title="Import players"
      subtitle="Nobody is added until you have seen the list."
      back={{ href: "/players", label: "Players" }}
    >
      <ImportList
        onImported={(players, updated) => {
          toast(`${counted(players.length, "player")} added${updated ? `, and ${updated} updated` : ""}.`);
          navigate("/players");
        }}
      />
      <PastImports />
    </Page>
  );
}
