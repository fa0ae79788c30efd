import { useView } from "../api";
import { Select } from "../kit";

interface HouseSelectProps {
  value: string | null;
  onChange: (house: string) => void;
  label?: string;
  hint?: string;
}

export function HouseSelect({ label = "House rules", ...select }: HouseSelectProps) {
  const { data, error } = useView("houses", {});
  const offered = data?.houses.filter((house) => !house.retired || house.key === select.value) ?? [];
  const options = offered.map((house) => ({ value: house.key, label: house.name }));
  return <Select required label={label} error={error?.message} options={options} {...select} />;
}
