import { lazy } from "react";

import { EVERYONE, OFFICE, type Screen } from "../kit";

const LeaguePlayer = lazy(() => import("./LeaguePlayer"));

export const routes: Screen[] = [
  {
    path: "/leagues",
    roles: OFFICE,
    component: lazy(() => import("./Leagues")),
    nav: { label: "Leagues", order: 50, icon: "trophy" },
  },
  { path: "/leagues/:league", roles: OFFICE, component: lazy(() => import("./League")) },
  { path: "/leagues/:league/players/:player", roles: OFFICE, component: LeaguePlayer },
  { path: "/standings/:league/players/:player/:key?", roles: EVERYONE, component: LeaguePlayer, bare: true },
  { path: "/standings/:league", roles: EVERYONE, component: lazy(() => import("./PublicStandings")), bare: true },
];
