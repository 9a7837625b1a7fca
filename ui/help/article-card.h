/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/output/reference/reference.h"

/* One article of the reference, as a row for a GtkListBox. In the results of a search, @terms are
 * marked wherever they start a word and the card names its topic; otherwise @terms is NULL. */
GtkWidget *orbat_article_card_new (const OrbatArticle *article, GStrv terms);
