import zoneinfo

from room import aliases

# Use the tzdata package alone. A system's own copy is often years old, and a hard stop would be an hour out.
zoneinfo.reset_tzpath(())
aliases.install()
