"""A verifier written from docs/pack.md. It imports nothing of Cardspeak's, and fails by AssertionError."""

import hashlib
import json
import zipfile

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from jsonschema import Draft202012Validator

ZEROS = "0" * 64


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def signed(key, signature, purpose, text):
    try:
        public = Ed25519PublicKey.from_public_bytes(bytes.fromhex(key))
        public.verify(bytes.fromhex(signature), b"cardspeak " + purpose + b"\n" + text)
    except InvalidSignature:
        return False
    return True


def read_files(file):
    with zipfile.ZipFile(file) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    wrapper = files.pop("manifest.json")
    manifest = json.loads(wrapper[155:-2])
    assert (manifest["format"], manifest["edition"]) == ("cardspeak-pack", 1)
    assert signed(manifest["public_key"], json.loads(wrapper)["signature"], b"manifest", wrapper[155:-2])
    assert manifest["files"] == {name: {"bytes": len(data), "sha256": sha256(data)} for name, data in files.items()}
    listed = {line["stream"]: line for line in map(json.loads, files["streams.jsonl"].splitlines())}
    return manifest, files, listed


def read_chains(manifest, events):
    bodies, chains, last_place = [], {}, ()
    for line in events.splitlines(keepends=True):
        body = json.loads(line[82:-2])
        chain = chains.setdefault(body["stream"], [ZEROS])
        place = (body["logical_time"], body["command"], body["position"])
        assert sha256(line[82:-2]) == json.loads(line)["hash"]
        assert (body["room"], body["version"], body["previous"]) == (manifest["room"], len(chain), chain[-1])
        assert place > last_place
        chain.append(sha256(line[82:-2]))
        bodies.append(body)
        last_place = place
    return bodies, chains


def verify(file, fingerprint=None, earlier=None):
    """Returns the latest seal's code."""
    manifest, files, listed = read_files(file)
    bodies, chains = read_chains(manifest, files["events.jsonl"])

    ends = {stream: (len(chain) - 1, chain[-1]) for stream, chain in chains.items()}
    assert ends == {stream: (line["version"], line["hash"]) for stream, line in listed.items() if line["included"]}
    left_out = {stream: line["version"] for stream, line in listed.items() if not line["included"]}
    assert (manifest["events"], manifest["streams"]) == (len(bodies), len(chains))
    assert (manifest["events_left_out"], manifest["streams_left_out"]) == (sum(left_out.values()), len(left_out))
    assert not left_out.keys() & {"room", "access", "audit", "houses", manifest["scope"]["subject"]}
    assert not left_out or any(value is not None for value in manifest["scope"].values())

    def passes_through(stream, head):
        assert stream in listed and listed[stream]["version"] >= head["version"]
        assert stream not in chains or chains[stream][head["version"]] == head["hash"]

    keys, seals = [], [ZEROS]
    for body in bodies:
        payload = body["payload"]
        if body["type"] == "key.added":
            if payload["endorsement"] is None:
                keys.clear()
            else:
                handover = f"{body['room']} {payload['public_key']}".encode()
                assert signed(keys[-1], payload["endorsement"], b"key", handover)
            keys.append(payload["public_key"])
        if body["type"] == "seal.made":
            assert (payload["number"], payload["previous"]) == (len(seals), seals[-1])
            text = f"{body['room']} {payload['number']} {payload['sealed_ms']} {payload['previous']}\n"
            for stream, head in sorted(payload["heads"].items()):
                passes_through(stream, head)
                text += f"{stream} {head['version']} {head['hash']}\n"
            assert sha256(text.encode()) == payload["digest"]
            assert signed(keys[-1], payload["signature"], b"seal", payload["digest"].encode())
            seals.append(payload["digest"])
    assert len(seals) > 1 and keys[-1] == manifest["public_key"]

    if fingerprint:
        assert fingerprint.replace("-", "").lower() in [sha256(key.encode())[:32] for key in keys]
    if earlier:
        for stream, head in read_files(earlier)[2].items():
            passes_through(stream, head)

    # One event of each type, since a schema validator is slow.
    validator = Draft202012Validator(json.loads(files["schemas.json"]))
    for body in {body["type"]: body for body in bodies}.values():
        assert validator.is_valid(body), body["type"]
    return "-".join(seals[-1][start : start + 4] for start in range(0, 24, 4)).upper()
