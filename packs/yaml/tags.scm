(block_mapping_pair key: (flow_node (_) @name .)) @definition.property
(flow_pair key: (flow_node (_) @name .)) @definition.property
