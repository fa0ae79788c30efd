import { Suspense, useEffect } from "react";
import { Redirect, Route, Switch, useLocation } from "wouter";

import { useConnection, useSession } from "../api";
import { Empty, formatForRoom, Icon, LinkButton, Loading, Page, Paper, type Role, type Screen, Toasts } from "../kit";
import { storeScreens } from "../offline/storeScreens";
import { Boundary } from "./Boundary";
import { Questions } from "./Questions";
import { admits, screens } from "./screens";
import { TopBar } from "./TopBar";
import { useAwake } from "./useAwake";
import "./shell.css";

const HOMES: Partial<Record<Role, string>> = {
  owner: "/director",
  director: "/director",
  cashier: "/desk",
  auditor: "/audit",
  viewer: "/display",
};

export function Shell() {
  const { room } = useSession();
  formatForRoom(room);
  return (
    <>
      <Offline />
      <Switch key={room.currency + room.time_zone}>
        <Route path="/" component={Home} />
        {screens.map((screen) => (
          <Route key={screen.path} path={screen.path}>
            <Guarded screen={screen} />
          </Route>
        ))}
        <Route>
          <Guarded screen={NOWHERE} />
        </Route>
      </Switch>
      <Questions />
      <Toasts />
      <Paper />
    </>
  );
}

function Offline() {
  if (useConnection() !== "offline") return null;
  return (
    <div className="offline screen-only" role="alert">
      <Icon name="alert" /> No connection to the room. Trying again…
    </div>
  );
}

function Home() {
  const { actor, device } = useSession();
  if (device && actor) return <Redirect to={`/dealer/${device.table}`} replace />;
  if (!actor) return <Door />;
  return <Redirect to={HOMES[actor.role] ?? "/pair"} replace />;
}

/** Where someone who is not signed in goes, and from where they come back. */
function Door({ next }: { next?: string }) {
  const { device, needs_owner } = useSession();
  if (needs_owner) return <Redirect to="/setup" replace />;
  if (device) return <Redirect to="/tap-in" replace />;
  return <Redirect to={next ? `/sign-in?${new URLSearchParams({ next })}` : "/sign-in"} replace />;
}

function Guarded({ screen }: { screen: Screen }) {
  const [path] = useLocation();
  const { actor } = useSession();
  const admitted = admits(screen, actor?.role);
  useAwake(admitted && !!screen.awake);
  useEffect(() => {
    if (admitted && screen.stored) void storeScreens();
  }, [admitted, screen]);
  if (!admitted && !actor) return <Door next={path + location.search} />;
  const Component = admitted ? screen.component : NotYours;
  const bare = screen.bare && admitted;
  return (
    <>
      {!bare && <TopBar />}
      <main id="main" className={bare ? "bare" : undefined}>
        <Boundary resetBy={path}>
          {!bare && <Banners role={actor?.role} />}
          <Suspense fallback={<Loading />}>
            <Component />
          </Suspense>
        </Boundary>
      </main>
    </>
  );
}

function Banners({ role }: { role: Role | undefined }) {
  return screens.map(
    ({ banner: Banner, ...screen }) =>
      Banner &&
      admits(screen, role) && (
        <Suspense key={screen.path}>
          <Banner />
        </Suspense>
      ),
  );
}

function NotYours() {
  return (
    <Page title="Not for your role" width="narrow">
      <Empty
        icon="lock"
        title="This screen is for other staff"
        action={
          <>
            <LinkButton href="/">Go to my screen</LinkButton>
            <LinkButton href="/sign-in">Sign in as someone else</LinkButton>
          </>
        }
      />
    </Page>
  );
}

const NOWHERE: Screen = {
  path: "",
  roles: "anyone",
  component: () => (
    <Page title="Not found" width="narrow">
      <Empty title="There is no screen at this address" action={<LinkButton href="/">Go to my screen</LinkButton>} />
    </Page>
  ),
};
