import { lazy } from "react";

import { FLOOR, type Screen } from "../kit";

export const routes: Screen[] = [
  {
    path: "/director",
    roles: FLOOR,
    component: lazy(() => import("./Tournaments")),
    nav: { label: "Tournaments", order: 10, icon: "flag" },
  },
  { path: "/director/new", roles: FLOOR, component: lazy(() => import("./setup/NewTournament")) },
  { path: "/director/:tournament", roles: FLOOR, component: lazy(() => import("./Director")) },
];
