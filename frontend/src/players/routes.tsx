import { lazy } from "react";

import { DESK, type Screen } from "../kit";

export const routes: Screen[] = [
  { path: "/players", roles: DESK, component: lazy(() => import("./Players")), nav: { label: "Players", order: 60 } },
  { path: "/players/import", roles: DESK, component: lazy(() => import("./Import")) },
  { path: "/players/:player", roles: DESK, component: lazy(() => import("./PlayerPage")) },
];
