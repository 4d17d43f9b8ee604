format: 1
id: modern
description: The present day, and the genres nearest to it.
extends: sci_fi
