import { lazy } from "react";

import { EVERYONE, OFFICE, type Screen } from "../kit";

export const routes: Screen[] = [
  {
    path: "/leagues",
    roles: OFFICE,
    component: lazy(() => import("./Leagues")),
    nav: { label: "Leagues", order: 50, icon: "trophy" },
  },
  { path: "/leagues/:league", roles: OFFICE, component: lazy(() => import("./League")) },
  { path: "/standings/:league", roles: EVERYONE, component: lazy(() => import("./PublicStandings")), bare: true },
];
