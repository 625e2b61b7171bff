# yaml-language-server: $schema=../../schemas/phrases.schema.json
kind: phrases
phrases: []
