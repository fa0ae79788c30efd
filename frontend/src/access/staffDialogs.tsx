import { useState } from "react";

import { type Schemas, send } from "../api";
import { Checkbox, FormDialog, Select, TextInput, toast } from "../kit";
import { PasswordInput, PinInput, useNewSecrets } from "./secrets";

type Member = Schemas["StaffRow"];
type StaffRole = Member["role"];

export const ROLES: Record<StaffRole, { label: string; does: string }> = {
  dealer: { label: "Dealer", does: "Deals at the table that their tablet is paired to." },
  captain: { label: "Table captain", does: "A player who keeps the tablet where players deal." },
  cashier: { label: "Cashier", does: "Registers players, and takes and pays money." },
  director: { label: "Director", does: "Runs the games, rules on disputes and adds dealers." },
  auditor: { label: "Auditor", does: "Reads, verifies and exports the record. Changes nothing." },
  owner: { label: "Owner", does: "Does everything, and sets the house rules." },
};
const AT_A_TABLE: StaffRole[] = ["dealer", "captain"];

export const mayGive = (role: string | undefined) =>
  role === "owner" ? (Object.keys(ROLES) as StaffRole[]) : AT_A_TABLE;

function RoleSelect({
  roles,
  value,
  onChange,
}: {
  roles: StaffRole[];
  value: StaffRole;
  onChange: (role: StaffRole) => void;
}) {
  const options = roles.map((role) => ({ value: role, label: ROLES[role].label }));
  return <Select label="Role" hint={ROLES[value].does} {...{ value, onChange, options }} />;
}

export function AddStaffDialog({ roles, onClose }: { roles: StaffRole[]; onClose: () => void }) {
  const [name, setName] = useState("");
  const [login, setLogin] = useState("");
  const [role, setRole] = useState<StaffRole>("dealer");
  const [password, setPassword] = useState("");
  const [pin, setPin] = useState("");
  const deals = AT_A_TABLE.includes(role);

  async function add() {
    const secrets = { password: deals ? null : password, pin: pin || null };
    await send({ type: "staff.add", name: name.trim(), role, login: login.trim() || null, ...secrets });
    toast(`${name.trim()} has joined the staff.`);
  }

  return (
    <FormDialog title="Add staff" submit="Add" onSubmit={add} onClose={onClose}>
      <TextInput label="Name" required maxLength={100} value={name} onChange={setName} />
      <RoleSelect roles={roles} value={role} onChange={setRole} />
      {!deals && <PasswordInput required value={password} onChange={setPassword} />}
      <PinInput required={deals} value={pin} onChange={setPin} />
      <TextInput
        label="Signs in as"
        name="login"
        hint="Only if someone else has the same name."
        maxLength={100}
        value={login}
        onChange={setLogin}
      />
    </FormDialog>
  );
}

export function ChangeStaffDialog({
  member,
  roles,
  onClose,
}: {
  member: Member;
  roles: StaffRole[];
  onClose: () => void;
}) {
  // What is not edited here follows the record, so that someone else's change to it stands.
  const [edits, setEdits] = useState<Partial<Member>>({});
  const { name, login, role, active } = { ...member, ...edits };
  const change = () =>
    send({ type: "staff.change", staff: member.staff, name: name.trim(), role, active, login: login.trim() });
  return (
    <FormDialog title={`Change ${member.name}`} submit="Save" onSubmit={change} onClose={onClose}>
      <TextInput label="Name" required maxLength={100} value={name} onChange={(name) => setEdits({ ...edits, name })} />
      <TextInput
        label="Signs in as"
        name="login"
        required
        maxLength={100}
        value={login}
        onChange={(login) => setEdits({ ...edits, login })}
      />
      <RoleSelect roles={roles} value={role} onChange={(role) => setEdits({ ...edits, role })} />
      <Checkbox
        label="On the staff"
        hint="Someone who leaves is signed out at once. Their part of the record stays."
        checked={active}
        onChange={(active) => setEdits({ ...edits, active })}
      />
    </FormDialog>
  );
}

export function SecretsDialog({ member, onClose }: { member: Member; onClose: () => void }) {
  const { fields, save } = useNewSecrets(member.staff);
  return (
    <FormDialog title={`New password or PIN for ${member.name}`} submit="Save" onSubmit={save} onClose={onClose}>
      {fields}
    </FormDialog>
  );
}
