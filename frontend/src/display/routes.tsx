import { lazy } from "react";

import { EVERYONE, FLOOR, type Screen } from "../kit";

export const routes: Screen[] = [
  {
    path: "/display/:tournament?",
    roles: EVERYONE,
    component: lazy(() => import("./Display")),
    nav: { label: "TV", order: 65, icon: "tv", href: "/display" },
    bare: true,
    awake: true,
  },
  {
    path: "/tv-look/:house?",
    roles: FLOOR,
    component: lazy(() => import("./Look")),
    nav: { label: "The TV's look", order: 85, icon: "tv", href: "/tv-look", menu: true },
  },
];
