type Contact = { email: string | null; phone: string | null; revision: number };
type Change =
  { tag: "Keep" } | { tag: "Erase" } | { tag: "Overwrite"; value: string } | { tag: "FillIn"; value: string };

function changed(field: string | null, change: Change): string | null {
  switch (change.tag) {
    case "Keep":
      return field;
    case "Erase":
      return null;
    case "Overwrite":
      return change.value;
    case "FillIn":
      return field ?? change.value;
  }
}

export function update_contact(contact: Contact, email: Change, phone: Change): Contact {
  const fields = { email: changed(contact.email, email), phone: changed(contact.phone, phone) };
  const same = fields.email === contact.email && fields.phone === contact.phone;
  return { ...fields, revision: contact.revision + (same ? 0 : 1) };
}
