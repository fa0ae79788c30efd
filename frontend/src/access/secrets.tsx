import { useState } from "react";

import { send } from "../api";
import { TextInput, toast } from "../kit";

interface SecretProps {
  value: string;
  onChange: (value: string) => void;
  required?: boolean;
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
  return {
    fields: (
      <>
        <p className="muted">What you leave empty stays as it is.</p>
        <PasswordInput value={password} onChange={setPassword} />
        <PinInput value={pin} onChange={setPin} />
      </>
    ),
    async save() {
      await send({ type: "staff.set_secret", staff, password: password || null, pin: pin || null });
      setPassword("");
      setPin("");
      toast("Saved.");
    },
  };
}
