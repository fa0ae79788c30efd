import { mayLeave, Select } from "../kit";
import { chooseLanguage, language, languages } from "./catalog";

const OPTIONS = languages.map(({ code, name }) => ({ value: code, label: name }));

export function LanguageChoice() {
  return (
    // In a menu, a click would close it.
    <div className="screen-only" onClick={(event) => event.stopPropagation()}>
      <Select
        label="Language"
        hideLabel
        hint={language !== "en" && "Translated by a model."}
        options={OPTIONS}
        value={language}
        onChange={(code) => mayLeave() && chooseLanguage(code)}
      />
    </div>
  );
}
