- rule:
    name: L100
    message: A line is at most 100 characters.
    flags: re.MULTILINE
    patterns:
      - ^.{101,}$
