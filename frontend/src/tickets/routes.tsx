import { lazy } from "react";

import { DESK, type Screen } from "../kit";

export const routes: Screen[] = [{ path: "/tickets", roles: DESK, component: lazy(() => import("./Tickets")) }];
