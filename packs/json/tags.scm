(pair key: (string) @name) @definition.property
