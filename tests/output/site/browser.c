/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/output/site/browser.h"

#include "core/base/json.h"
#include "tests/support/scratch.h"
#include "tests/support/story.h"

#ifdef G_OS_UNIX
#include <unistd.h>
#endif

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define PAUSE (20 * G_TIME_SPAN_MILLISECOND)

struct Browser {
  GSubprocess *process;
  GDataInputStream *replies;
  char *session;
  int last_id;
  gboolean loaded;
};

static const char *const flags[] = {
  "--headless",
  "--remote-debugging-pipe",
  "--disable-gpu",
  "--disable-quic",
  "--disable-dev-shm-usage",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND",
};

static void
note_event (Browser *self, JsonObject *message, const char *text)
{
  const char *method = orbat_json_get_text (message, "method", "");
  JsonObject *request =
    orbat_json_get_object (orbat_json_get_object (message, "params"), "request");
  const char *url = orbat_json_get_text (request, "url", "data:");

  if (g_str_equal (method, "Page.loadEventFired"))
    self->loaded = TRUE;
  if (g_str_equal (method, "Runtime.exceptionThrown") || orbat_json_has (message, "error") ||
      !g_regex_match_simple ("^(file|data|blob):", url, 0, 0))
    g_error ("The browser says: %.2000s", text);
}

static JsonObject *
receive (Browser *self)
{
  g_autofree char *text = g_data_input_stream_read_upto (self->replies, "", 1, NULL, NULL, NULL);
  g_autoptr (JsonNode) message = text != NULL ? json_from_string (text, NULL) : NULL;

  if (message == NULL)
    g_error ("The browser has stopped.");
  g_data_input_stream_read_byte (self->replies, NULL, NULL);
  note_event (self, json_node_get_object (message), text);
  return json_node_dup_object (message);
}

/* Takes over @parameters. */
static void
post (Browser *self, const char *method, JsonObject *parameters)
{
  g_autoptr (JsonObject) message =
    story_action ("'id': %d, 'method': '%s'", ++self->last_id, method);
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), message);
  g_autofree char *text = NULL;

  json_object_set_object_member (message, "params", parameters);
  if (self->session != NULL)
    json_object_set_string_member (message, "sessionId", self->session);
  text = json_to_string (node, FALSE);
  g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (self->process), text,
                                            strlen (text) + 1, NULL, NULL, NULL));
}

static JsonObject *
call (Browser *self, const char *method, JsonObject *parameters)
{
  post (self, method, parameters);
  for (;;) {
    g_autoptr (JsonObject) message = receive (self);

    if (orbat_json_get_int (message, "id", 0) == self->last_id)
      return json_object_ref (orbat_json_get_object (message, "result"));
  }
}

static void
tell (Browser *self, const char *method, JsonObject *parameters)
{
  json_object_unref (call (self, method, parameters));
}

static char *
find_chromium (void)
{
  const char *chosen = g_getenv ("ORBAT_CHROMIUM");

  return g_find_program_in_path (chosen != NULL ? chosen : "chromium");
}

/* Chromium reads commands from descriptor 3 and answers on 4, which the shell arranges. */
static GSubprocess *
launch (const char *chromium)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                               G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *profile =
    g_strconcat ("--user-data-dir=", scratch_get_folder (), "/profile", NULL);
  g_auto (GStrv) arguments = NULL;

  g_subprocess_launcher_setenv (launcher, "HOME", scratch_get_folder (), TRUE);
  g_subprocess_launcher_unsetenv (launcher, "XDG_CONFIG_HOME");
  g_subprocess_launcher_unsetenv (launcher, "XDG_CACHE_HOME");
  g_subprocess_launcher_unsetenv (launcher, "G_DEBUG");
  g_strv_builder_add_many (builder, "sh", "-c", "exec \"$@\" 3<&0 4>&1 </dev/null >/dev/null", "sh",
                           chromium, profile, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (flags); i++)
    g_strv_builder_add (builder, flags[i]);
#ifdef G_OS_UNIX
  if (geteuid () == 0)
    g_strv_builder_add (builder, "--no-sandbox");
#endif
  g_strv_builder_add (builder, "about:blank");
  arguments = g_strv_builder_end (builder);
  return g_subprocess_launcher_spawnv (launcher, (const char *const *) arguments, NULL);
}

Browser *
browser_start (void)
{
  g_autofree char *chromium = find_chromium ();
  g_autofree char *shell = g_find_program_in_path ("sh");
  g_autoptr (JsonObject) tab = NULL;
  g_autoptr (JsonObject) session = NULL;
  Browser *self;

  if (chromium == NULL || shell == NULL) {
    g_test_skip ("Chromium is not installed");
    return NULL;
  }

  self = g_new0 (Browser, 1);
  self->process = launch (chromium);
  self->replies = g_data_input_stream_new (g_subprocess_get_stdout_pipe (self->process));
  tab = call (self, "Target.createTarget", story_action ("'url': 'about:blank'"));
  session = call (
    self, "Target.attachToTarget",
    story_action ("'targetId': '%s', 'flatten': true", orbat_json_get_text (tab, "targetId", "")));
  self->session = g_strdup (orbat_json_get_text (session, "sessionId", ""));
  tell (self, "Page.enable", json_object_new ());
  tell (self, "Runtime.enable", json_object_new ());
  tell (self, "Network.enable", json_object_new ());
  tell (self, "Emulation.setDeviceMetricsOverride",
        story_action ("'width': 360, 'height': 740, 'deviceScaleFactor': 1, 'mobile': true"));
  return self;
}

void
browser_stop (Browser *self)
{
  g_clear_pointer (&self->session, g_free);
  post (self, "Browser.close", json_object_new ());

  /* The pipe ends once the last of its processes has stopped writing to the profile. */
  while (g_input_stream_skip (G_INPUT_STREAM (self->replies), G_MAXUINT16, NULL, NULL) > 0)
    continue;
  g_subprocess_wait (self->process, NULL, NULL);
  g_object_unref (self->replies);
  g_object_unref (self->process);
  g_free (self);
}

static void
load (Browser *self, const char *method, JsonObject *parameters)
{
  self->loaded = FALSE;
  tell (self, method, parameters);
  while (!self->loaded)
    json_object_unref (receive (self));
}

void
browser_open (Browser *self, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  JsonObject *parameters = json_object_new ();

  json_object_set_string_member (parameters, "url", uri);
  load (self, "Page.navigate", parameters);
}

void
browser_reload (Browser *self)
{
  load (self, "Page.reload", json_object_new ());
}

void
browser_set_dark (Browser *self, gboolean dark)
{
  tell (self, "Emulation.setEmulatedMedia",
        story_action ("'features': [{'name': 'prefers-color-scheme', 'value': '%s'}]",
                      dark ? "dark" : "light"));
}

void
browser_allow_scripts (Browser *self, gboolean allowed)
{
  tell (self, "Emulation.setScriptExecutionDisabled",
        story_action ("'value': %s", allowed ? "false" : "true"));
}

char *
browser_ask (Browser *self, const char *expression)
{
  g_autofree char *script =
    g_strdup_printf ("(($, $$) => String(%s))(s => document.querySelector(s), s => "
                     "[...document.querySelectorAll(s)])",
                     expression);
  JsonObject *parameters = json_object_new ();
  g_autoptr (JsonObject) reply = NULL;
  JsonObject *result;

  json_object_set_string_member (parameters, "expression", script);
  reply = call (self, "Runtime.evaluate", parameters);
  result = orbat_json_get_object (reply, "result");
  if (orbat_json_has (reply, "exceptionDetails"))
    g_error ("%s: %s", expression, orbat_json_get_text (result, "description", ""));
  return g_strdup (orbat_json_get_text (result, "value", ""));
}

void
browser_assert (Browser *self, const char *expression, const char *expected)
{
  g_autofree char *value = browser_ask (self, expression);

  if (!g_str_equal (value, expected))
    g_error ("%s is “%s”, not “%s”", expression, value, expected);
}

void
browser_tap (Browser *self, const char *selector)
{
  static const char *const events[] = { "mousePressed", "mouseReleased" };
  g_autofree char *expression = g_strdup_printf (
    "(element => {"
    "  element.scrollIntoView({block: 'center'});"
    "  const box = element.getBoundingClientRect();"
    "  const x = box.x + box.width / 2, y = box.y + box.height / 2;"
    "  return element.contains(document.elementFromPoint(x, y)) ? `'x': ${x}, 'y': ${y}` : '';"
    "})($(\"%s\"))",
    selector);
  g_autofree char *point = browser_ask (self, expression);

  if (*point == '\0')
    g_error ("%s is hidden or covered", selector);
  for (guint i = 0; i < G_N_ELEMENTS (events); i++) {
    g_autofree char *members = g_strdelimit (g_strdup (point), "'", '"');

    tell (self, "Input.dispatchMouseEvent",
          story_action ("'type': '%s', 'button': 'left', 'clickCount': 1, %s", events[i], members));
  }
}

void
browser_type (Browser *self, const char *selector, const char *text)
{
  browser_tap (self, selector);
  tell (self, "Input.insertText", story_action ("'text': '%s'", text));
}

static void
pause_before (gint64 deadline, const char *awaited)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("Gave up waiting for %s", awaited);
  g_usleep (PAUSE);
}

void
browser_await (Browser *self, const char *condition)
{
  for (gint64 deadline = g_get_monotonic_time () + PATIENCE;; pause_before (deadline, condition)) {
    g_autofree char *value = browser_ask (self, condition);

    if (g_str_equal (value, "true"))
      return;
  }
}

char *
browser_download (Browser *self, const char *selector, const char *name)
{
  g_autofree char *path = g_build_filename (scratch_get_folder (), name, NULL);
  gint64 deadline = g_get_monotonic_time () + PATIENCE;
  JsonObject *parameters = story_action ("'behavior': 'allow'");
  char *text = NULL;

  json_object_set_string_member (parameters, "downloadPath", scratch_get_folder ());
  tell (self, "Browser.setDownloadBehavior", parameters);
  browser_tap (self, selector);
  while (!g_file_get_contents (path, &text, NULL, NULL) || *text == '\0') {
    g_clear_pointer (&text, g_free);
    pause_before (deadline, name);
  }
  return text;
}
