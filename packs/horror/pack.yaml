format: 1
id: horror
description: Gothic, folk and cosmic horror.
extends: fantasy
