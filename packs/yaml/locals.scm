(document) @local.scope
(anchor_name) @local.definition
(alias_name) @local.reference
