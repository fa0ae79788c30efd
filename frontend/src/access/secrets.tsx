import { useState } from "react";

import { request, send, useSession } from "../api";
import { TextInput, toast } from "../kit";

interface SecretProps {
  value: string;
  onChange: (value: string) => void;
  required?: boolean;
  label?: string;
  name?: string;
}

export function PasswordInput(props: SecretProps) {
  return (
    <TextInput
      label="Password"
      hint="8 characters or more."
      type="password"
      autoComplete="new-password"
      minLength={8}
      maxLength={200}
      {...props}
    />
  );
}

export function PinInput(props: SecretProps) {
  return (
    <TextInput
      label="PIN"
      hint="4 to 8 digits, for tapping in at a tablet and for second signatures."
      type="password"
      inputMode="numeric"
      autoComplete="new-password"
      maxLength={8}
      {...props}
    />
  );
}

/** The fields for someone's new password and PIN, and the way to save them. */
export function useNewSecrets(staff: string) {
  const [password, setPassword] = useState("");
  const [pin, setPin] = useState("");
  const [current, setCurrent] = useState("");
  const mine = useSession().actor?.staff === staff;
  return {
    fields: (
      <>
        {mine && (
          <TextInput
            label="Present password"
            name="current_password"
            type="password"
            autoComplete="current-password"
            required
            maxLength={200}
            value={current}
            onChange={setCurrent}
          />
        )}
        <p className="muted">
          What you leave empty stays as it is.{" "}
          {mine ? "Saving signs you out everywhere else." : "Saving signs them out."}
        </p>
        <PasswordInput label="New password" value={password} onChange={setPassword} />
        <PinInput label="New PIN" name="pin" value={pin} onChange={setPin} />
      </>
    ),
    async save() {
      const secrets = { password: password || null, pin: pin || null };
      if (mine) await request("POST", "/api/session/secrets/", { current_password: current, ...secrets });
      else await send({ type: "staff.set_secret", staff, ...secrets });
      setCurrent("");
      setPassword("");
      setPin("");
      toast("Saved.");
    },
  };
}
