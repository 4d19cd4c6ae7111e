"""Serves Open edX's SCORM player in the XBlock SDK's workbench, on loopback, and prints its addresses as JSON.

It keeps its files in the current folder. /grades lists the grades that were published.
It stands in for what a whole Open edX site would give the player: a user, a folder and a gradebook.
"""

import json
import os
from types import SimpleNamespace

os.makedirs("var", exist_ok=True)

import django
from django.conf import settings
from workbench import settings as defaults

settings.configure(
    **{name: getattr(defaults, name) for name in dir(defaults) if name.isupper()}
    | {
        "ROOT_URLCONF": __name__,
        # The workbench gives out no CSRF token.
        "MIDDLEWARE": [name for name in defaults.MIDDLEWARE if ".csrf." not in name],
        "MEDIA_ROOT": os.path.abspath("media"),
        "MEDIA_URL": "/media/",
        "XBLOCK_SETTINGS": {"ScormXBlock": {"PROXY_ASSETS_LMS": False}},
    }
)
django.setup()

from django.core.management import call_command
from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler
from django.core.wsgi import get_wsgi_application
from django.http import JsonResponse
from django.urls import path
from openedxscorm.scormxblock import ScormXBlock
from workbench import scenarios, urls
from workbench.runtime import WorkbenchRuntime, WorkBenchUserService

grades = []


def publish(_runtime, _block, kind, event):
    if kind == "grade":
        grades.append(event)


def current_user(service):
    name = service._user.opt_attrs["xblock-workbench.user_id"]
    return SimpleNamespace(opt_attrs={"edx-platform.user_id": name, "edx-platform.username": name})


WorkbenchRuntime.publish = publish
WorkBenchUserService.get_current_user = current_user
# This folder is named after the block's place in a course, and the workbench has no course.
ScormXBlock.extract_old_folder_base_path = "scorm/turnwise"

call_command("migrate", run_syncdb=True, verbosity=0, skip_checks=True)
scenarios.add_xml_scenario("turnwise", "Turnwise", "<scorm/>")
usage_id = scenarios.SCENARIOS["turnwise"].usage_id
urlpatterns = [path("grades", lambda _: JsonResponse(grades, safe=False)), *urls.urlpatterns]

server = ThreadedWSGIServer(("127.0.0.1", 0), WSGIRequestHandler)
server.set_app(get_wsgi_application())
origin = f"http://127.0.0.1:{server.server_port}"
addresses = {
    "upload": f"{origin}/handler/{usage_id}/studio_submit/",
    "player": f"{origin}/scenario/turnwise/",
    "grades": f"{origin}/grades",
}
print(json.dumps(addresses), flush=True)
server.serve_forever()
