// Swift 4's names for Core Animation's constants.

import Hoist

/// `.forwards`, as Swift 4 spells it.
public let kCAFillModeForwards: CAMediaTimingFillMode = .forwards
/// `.backwards`, as Swift 4 spells it.
public let kCAFillModeBackwards: CAMediaTimingFillMode = .backwards
/// `.both`, as Swift 4 spells it.
public let kCAFillModeBoth: CAMediaTimingFillMode = .both
/// `.removed`, as Swift 4 spells it.
public let kCAFillModeRemoved: CAMediaTimingFillMode = .removed

/// `.linear`, as Swift 4 spells it.
public let kCAMediaTimingFunctionLinear: CAMediaTimingFunctionName = .linear
/// `.easeIn`, as Swift 4 spells it.
public let kCAMediaTimingFunctionEaseIn: CAMediaTimingFunctionName = .easeIn
/// `.easeOut`, as Swift 4 spells it.
public let kCAMediaTimingFunctionEaseOut: CAMediaTimingFunctionName = .easeOut
/// `.easeInEaseOut`, as Swift 4 spells it.
public let kCAMediaTimingFunctionEaseInEaseOut: CAMediaTimingFunctionName = .easeInEaseOut
/// `.default`, as Swift 4 spells it.
public let kCAMediaTimingFunctionDefault: CAMediaTimingFunctionName = .default

/// `.butt`, as Swift 4 spells it.
public let kCALineCapButt: CAShapeLayerLineCap = .butt
/// `.round`, as Swift 4 spells it.
public let kCALineCapRound: CAShapeLayerLineCap = .round
/// `.square`, as Swift 4 spells it.
public let kCALineCapSquare: CAShapeLayerLineCap = .square

/// `.miter`, as Swift 4 spells it.
public let kCALineJoinMiter: CAShapeLayerLineJoin = .miter
/// `.round`, as Swift 4 spells it.
public let kCALineJoinRound: CAShapeLayerLineJoin = .round
/// `.bevel`, as Swift 4 spells it.
public let kCALineJoinBevel: CAShapeLayerLineJoin = .bevel

/// `.nonZero`, as Swift 4 spells it.
public let kCAFillRuleNonZero: CAShapeLayerFillRule = .nonZero
/// `.evenOdd`, as Swift 4 spells it.
public let kCAFillRuleEvenOdd: CAShapeLayerFillRule = .evenOdd

/// `.center`, as Swift 4 spells it.
public let kCAGravityCenter: CALayerContentsGravity = .center
/// `.resize`, as Swift 4 spells it.
public let kCAGravityResize: CALayerContentsGravity = .resize
/// `.resizeAspect`, as Swift 4 spells it.
public let kCAGravityResizeAspect: CALayerContentsGravity = .resizeAspect
/// `.resizeAspectFill`, as Swift 4 spells it.
public let kCAGravityResizeAspectFill: CALayerContentsGravity = .resizeAspectFill

/// `.left`, as Swift 4 spells it.
public let kCAAlignmentLeft: CATextLayerAlignmentMode = .left
/// `.center`, as Swift 4 spells it.
public let kCAAlignmentCenter: CATextLayerAlignmentMode = .center
/// `.right`, as Swift 4 spells it.
public let kCAAlignmentRight: CATextLayerAlignmentMode = .right
