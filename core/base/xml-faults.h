/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>
#include <libxml/xmlerror.h>

/* What libxml2's parser or validator found wrong, as a sentence for whoever edited the file. A rare
 * fault keeps libxml2's own words. */
char *orbat_xml_describe_fault (const xmlError *fault);
