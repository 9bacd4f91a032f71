import type { ComponentChildren } from "preact";

interface FieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

interface TextFieldProps extends FieldProps {
  inputMode?: "numeric" | "decimal" | "url";
  placeholder?: string;
}

export function TextField({ label, value, onChange, ...rest }: TextFieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...rest}
        value={value}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function SelectField({
  label,
  value,
  onChange,
  options,
}: FieldProps & { options: [value: string, text: string][] }) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface FileButtonProps {
  label: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ label, multiple, onFiles }: FileButtonProps) {
  const take = (input: HTMLInputElement) => {
    if (input.files?.length) onFiles([...input.files]);
    // Or choosing the same file again, after mending it, would do nothing.
    input.value = "";
  };
  return (
    <label class="button">
      {label}
      <input class="unseen" type="file" multiple={multiple} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

/** Enter presses the form's first submit button. */
export function Form({ onSubmit, children }: { onSubmit?(): void; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit?.();
  };
  return (
    <form class="form" onSubmit={submit}>
      {children}
    </form>
  );
}
