import { lazy } from "react";

import { FLOOR, OFFICE, OWNER, type Screen } from "../kit";

export const routes: Screen[] = [
  { path: "/setup", roles: "anyone", bare: true, component: lazy(() => import("./Setup")) },
  { path: "/sign-in", roles: "anyone", bare: true, component: lazy(() => import("./SignIn")) },
  { path: "/pair", roles: "anyone", bare: true, component: lazy(() => import("./Pair")) },
  { path: "/tap-in", roles: "anyone", bare: true, component: lazy(() => import("./TapIn")) },
  {
    path: "/staff",
    roles: FLOOR,
    component: lazy(() => import("./Staff")),
    nav: { label: "Staff and tablets", order: 80, icon: "people", menu: true },
  },
  {
    path: "/room",
    roles: OWNER,
    component: lazy(() => import("./RoomSettings")),
    nav: { label: "Room settings", order: 90, icon: "settings", menu: true },
  },
  {
    path: "/me",
    roles: OFFICE,
    component: lazy(() => import("./MySecrets")),
    nav: { label: "My password and PIN", order: 95, icon: "lock", menu: true },
  },
];
