/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/xml.h"

/* A bit (1 << kind) for each kind of unit that the "kinds" attribute of @node names. */
guint orbat_xml_get_kinds (const xmlNode *node);
