"""Well-typed nonsense: a seeded value for any type that the API takes, leaning to edges and to ids that exist."""

import re

import msgspec
from msgspec import inspect as kinds

TEXTS = ["a", "Zoë", "=1+1", "<b>", "'; --", "%_\\", "😀", "tda", "jack", "USD", "UTC", "As", "Kd", "2026-02-30", ""]
# For patterns that none of those fits.
SHAPED = ["19:00", "2026-01"]


class Nonsense:
    def __init__(self, random, known):
        """`known` gives real values by the name of the field that takes them."""
        self.random, self.known = random, known

    def of(self, type_, **given):
        """The plain JSON of a value that decodes as the type; None if fifty tries bring none."""
        info = kinds.type_info(type_)
        for _ in range(50):
            value = self._value(info, "") | given
            try:
                msgspec.convert(value, type_)
            except msgspec.ValidationError:
                continue
            return value
        return None

    def _value(self, info, name):
        random = self.random
        match info:
            case kinds.Metadata():
                return self._value(info.type, name)
            case kinds.UnionType():
                return self._value(random.choice(info.types), name)
            case kinds.StructType():
                fields = [field for field in info.fields if field.required or random.random() < 0.4]
                tag = {info.tag_field: info.tag} if info.tag_field else {}
                return tag | {field.encode_name: self._value(field.type, field.name) for field in fields}
            case kinds.LiteralType():
                return random.choice(info.values)
            case kinds.BoolType():
                return random.random() < 0.5
            case kinds.IntType() | kinds.FloatType():
                low, high = -(2**63) if info.ge is None else info.ge, 2**63 if info.le is None else info.le
                usual = [*range(10), 25, 100, 200, 500, 1_000, 20_000, *self.known.get(name, ())]
                inside = [number for number in usual if isinstance(number, int) and low <= number <= high]
                return random.choice(inside if inside and random.random() < 0.8 else [low, high])
            case kinds.StrType():
                known = [one for word, ids in self.known.items() if word in name.split("_") for one in ids]
                fitting = [text for text in TEXTS if re.search(info.pattern or "", text)]
                fitting = fitting or [text for text in SHAPED if re.search(info.pattern or "", text)]
                return str(random.choice((known or fitting or TEXTS) if random.random() < 0.95 else TEXTS))
            case kinds.CollectionType():
                size = max(info.min_length or 0, random.choice([0, 1, 1, 2, 3]))
                return [self._value(info.item_type, name.removesuffix("s")) for _ in range(size)]
            case kinds.TupleType():
                return [self._value(item, name) for item in info.item_types]
            case kinds.DictType():
                return {self._value(info.key_type, name): self._value(info.value_type, name) for _ in range(2)}
            case kinds.BytesType():
                return random.choice(["", "AAAA", "bmFtZSA9IDE="])
            case kinds.DateType():
                return random.choice(["0001-01-01", "1990-02-28", "2026-01-02", "9999-12-31"])
        return None if isinstance(info, kinds.NoneType) else random.choice([None, 1, "a", [], {}])
