/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/effect.h"

static const struct {
  const char *id;
  OrbatTone tone;
  gsize figures[ORBAT_EFFECT_FIGURES]; /* Offsets in OrbatEffect. */
} codes[] = {
#define AT(field) offsetof (OrbatEffect, field)
#define X(code, id, tone, first, second, third)                                                    \
  { id, ORBAT_TONE_##tone, { AT (first), AT (second), AT (third) } },
  ORBAT_EFFECTS (X)
#undef X
};

int
orbat_effect_get_figure (const OrbatEffect *self, int position)
{
  return G_STRUCT_MEMBER (int, self, codes[self->code].figures[position]);
}

void
orbat_effect_set_figure (OrbatEffect *self, int position, int value)
{
  G_STRUCT_MEMBER (int, self, codes[self->code].figures[position]) = value;
}

GPtrArray *
orbat_effect_list_new (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

/* An effect, its dice and its strings share one block, since a replay makes a great many. */
void
orbat_effect_list_add (GPtrArray *list, const OrbatEffect *effect)
{
  const char *subject = effect->subject ? effect->subject : "";
  const char *text = effect->text ? effect->text : "";
  const char *other = effect->other ? effect->other : "";
  OrbatEffect *copy = g_malloc (sizeof *copy + effect->n_dice * sizeof (OrbatDie) +
                                strlen (subject) + strlen (text) + strlen (other) + 3);
  OrbatDie *dice = (OrbatDie *) (copy + 1);
  char *end = (char *) (dice + effect->n_dice);

  *copy = (OrbatEffect){ effect->code,
                         effect->force,
                         effect->unit,
                         .dice = dice,
                         .n_dice = effect->n_dice,
                         .need = effect->need,
                         .undecided = effect->undecided,
                         .round = effect->round };
  for (int i = 0; i < ORBAT_EFFECT_FIGURES; i++)
    orbat_effect_set_figure (copy, i, orbat_effect_get_figure (effect, i));
  for (int i = 0; i < effect->n_dice; i++) {
    dice[i] =
      (OrbatDie){ .purpose = "", .face = effect->dice[i].face, .typed = effect->dice[i].typed };
    copy->undecided |= dice[i].face == 0;
  }
  copy->subject = end;
  end = g_stpcpy (end, subject) + 1;
  copy->text = end;
  end = g_stpcpy (end, text) + 1;
  copy->other = end;
  g_stpcpy (end, other);
  g_ptr_array_add (list, copy);
}

const OrbatEffect *
orbat_effect_list_find (GPtrArray *list, OrbatEffectCode code)
{
  for (guint i = 0; i < list->len; i++) {
    const OrbatEffect *effect = list->pdata[i];

    if (effect->code == code)
      return effect;
  }
  return NULL;
}

void
orbat_effect_list_set_round (GPtrArray *list, OrbatRound round)
{
  for (guint i = 0; i < list->len; i++)
    ((OrbatEffect *) list->pdata[i])->round = round;
}

/* FNV-1a. The digest is stored, so it must not depend on the platform or on the codes' order. */
static guint64
mix (guint64 digest, guint32 value)
{
  return (digest ^ value) * G_GUINT64_CONSTANT (0x100000001b3);
}

static guint64
mix_text (guint64 digest, const char *text)
{
  for (; *text; text++)
    digest = mix (digest, (guchar) *text);
  return mix (digest, 0);
}

guint64
orbat_effect_list_digest (GPtrArray *list)
{
  guint64 digest = G_GUINT64_CONSTANT (0xcbf29ce484222325);

  for (guint i = 0; i < list->len; i++) {
    const OrbatEffect *effect = list->pdata[i];
    const int numbers[] = { effect->force,
                            effect->unit,
                            orbat_effect_get_figure (effect, 0),
                            orbat_effect_get_figure (effect, 1),
                            orbat_effect_get_figure (effect, 2),
                            effect->need };
    const char *texts[] = { codes[effect->code].id, effect->subject, effect->text, effect->other };

    for (guint j = 0; j < G_N_ELEMENTS (numbers); j++)
      digest = mix (digest, numbers[j]);
    for (guint j = 0; j < G_N_ELEMENTS (texts); j++)
      digest = mix_text (digest, texts[j]);
    for (int j = 0; j < effect->n_dice; j++)
      digest = mix (digest, effect->dice[j].face * 2 + (effect->dice[j].typed != FALSE));
  }
  return digest;
}

OrbatTone
orbat_effect_get_tone (const OrbatEffect *self)
{
  return self->undecided ? ORBAT_TONE_PLAIN : codes[self->code].tone;
}

const char *
orbat_effect_code_to_id (OrbatEffectCode code)
{
  return codes[code].id;
}

gboolean
orbat_effect_code_from_id (const char *id, OrbatEffectCode *code)
{
  for (int i = 0; i < ORBAT_N_EFFECTS; i++) {
    if (g_str_equal (codes[i].id, id)) {
      *code = i;
      return TRUE;
    }
  }
  return FALSE;
}
