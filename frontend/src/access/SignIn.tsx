import { useState } from "react";
import { Link, Redirect, useLocation, useSearchParams } from "wouter";

import { signIn, useSession } from "../api";
import { Form, TextInput } from "../kit";
import { Door } from "./Door";

export default function SignIn() {
  const { needs_owner } = useSession();
  const [, navigate] = useLocation();
  const next = useSearchParams()[0].get("next") ?? "";
  const [login, setLogin] = useState("");
  const [password, setPassword] = useState("");
  if (needs_owner) return <Redirect to="/setup" replace />;

  async function enter() {
    await signIn(login.trim(), password);
    navigate(/^\/\w/.test(next) ? next : "/", { replace: true });
  }

  return (
    <Door
      title="Sign in"
      footer={
        <>
          Dealing at a table? <Link href="/pair">Pair this tablet</Link>
        </>
      }
    >
      <Form submit="Sign in" onSubmit={enter}>
        <TextInput
          label="Name"
          autoComplete="username"
          autoFocus
          required
          maxLength={100}
          value={login}
          onChange={setLogin}
        />
        <TextInput
          label="Password"
          type="password"
          autoComplete="current-password"
          required
          maxLength={200}
          value={password}
          onChange={setPassword}
        />
      </Form>
    </Door>
  );
}
