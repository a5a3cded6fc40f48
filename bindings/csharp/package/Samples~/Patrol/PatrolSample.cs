using Skulk;
using Skulk.Unity;
using UnityEngine;

/// <summary>
/// Put this on an empty object and play: two guards patrol a yard until they find the thief in its corner.
/// </summary>
public class PatrolSample : MonoBehaviour {
  void Awake() {
    var level = gameObject.AddComponent<SkulkLevel>();
    Make(PrimitiveType.Cube, "Floor", new Vector3(0, -0.5f, 0)).transform.localScale = new Vector3(20, 1, 12);
    Make(PrimitiveType.Cube, "Shed", new Vector3(0, 1.5f, 0)).transform.localScale = new Vector3(8, 3, 4);

    // A capsule's pivot is a metre above its feet.
    Make(PrimitiveType.Capsule, "Thief", new Vector3(9, 1, 5)).AddComponent<SkulkTarget>().pivotHeight = 1;
    for (int number = 0; number < 2; ++number) {
      GameObject body = Make(PrimitiveType.Capsule, $"Guard {number}", new Vector3(-9, 1, -5 + 3 * number));
      var guard = body.AddComponent<SkulkGuard>();
      guard.pivotHeight = 1;
      guard.Barked += bark => Debug.Log($"{guard.name}: {bark.Text}", guard);
    }
    level.Happened += happened => {
      if (happened.Kind == EventKind.Caught) Debug.Log($"{level.Find(happened.Agent).name} caught the thief.", this);
    };
  }

  GameObject Make(PrimitiveType shape, string title, Vector3 position) {
    GameObject made = GameObject.CreatePrimitive(shape);
    made.name = title;
    made.transform.parent = transform;
    made.transform.position = position;
    return made;
  }
}
