import { lazy } from "react";

import { EVERYONE, type Screen } from "../kit";

export const routes: Screen[] = [
  {
    path: "/display/:tournament?",
    roles: EVERYONE,
    component: lazy(() => import("./Display")),
    nav: { label: "TV", order: 65, icon: "tv", href: "/display" },
    bare: true,
    awake: true,
  },
];
