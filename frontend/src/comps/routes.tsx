import { lazy } from "react";

import { DESK, type Screen } from "../kit";

export const routes: Screen[] = [{ path: "/cash/comps", roles: DESK, component: lazy(() => import("./Comps")) }];
