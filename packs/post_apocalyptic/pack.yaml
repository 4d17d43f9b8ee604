format: 1
id: post_apocalyptic
description: The world after the collapse.
extends: sci_fi
