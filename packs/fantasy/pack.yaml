format: 1
id: fantasy
description: Fantasy, and the genres nearest to it.
extends: common
leave_out:
  tags: [plain]
